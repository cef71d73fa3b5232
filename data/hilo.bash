# shellcheck shell=bash
# Bash completion for hilo. It keeps to what bash 3.2 has, which is the bash of macOS.

# Sets _hilo_word to what the shell would make of a word, without running anything in it.
_hilo_unquote() {
    local text=$1 quote='' character
    _hilo_word=''
    [[ $text != \~/* ]] || { _hilo_word=$HOME && text=${text:1}; }
    while [[ -n $text ]]; do
        character=${text:0:1} text=${text:1}
        if [[ $character == "$quote" ]]; then
            quote=''
        elif [[ -z $quote && $character == [\"\'] ]]; then
            quote=$character
        elif [[ $character == \\ && $quote != \' ]]; then
            _hilo_word+=${text:0:1} text=${text:1}
        else
            _hilo_word+=$character
        fi
    done
}

# Sets _hilo_words to the words up to the cursor. Since version 4, bash splits them at = and : too.
_hilo_join_words() {
    local i line=$COMP_LINE last=-1
    _hilo_words=()
    for ((i = 0; i <= COMP_CWORD; i++)); do
        [[ $i != 0 && $line != [[:space:]]* ]] || _hilo_words[++last]=''
        _hilo_words[last]+=${COMP_WORDS[i]}
        line=${line#*"${COMP_WORDS[i]}"}
    done
}

# _hilo_offer TYPED REPLACED: adds the lines of standard input that start with what was typed, in
# any letter case. Bash replaces only its end. compgen -W would run a level named $(like this).
_hilo_offer() {
    local candidate kept restore
    _hilo_unquote "${1%"$2"}" && kept=$_hilo_word
    _hilo_unquote "$1"
    restore=$(shopt -p nocasematch || true)
    shopt -s nocasematch
    while IFS= read -r candidate; do
        [[ -n $candidate && $candidate == "$_hilo_word"* ]] || continue
        candidate=${candidate:${#kept}}
        if [[ $1 != [\"\']* ]]; then
            candidate=$(printf '%q' "$candidate")
            COMPREPLY+=("$candidate")
        elif [[ $candidate != *[\"\'\$\`\\!]* ]]; then # these would break out of the quotes
            COMPREPLY+=("$candidate")
        fi
    done
    eval "$restore"
}

# Bash 3.2 has no compopt, and offers no files here.
_hilo_offer_files() {
    compopt -o default 2>/dev/null || true
}

_hilo_level_names() {
    local i file=() range='(ladder|-?[0-9]+(-| to )-?[0-9]+)'
    for ((i = 1; i < ${#_hilo_words[@]} - 1; i++)); do
        case ${_hilo_words[i]} in
        --levels) _hilo_unquote "${_hilo_words[i + 1]}" && file=("--levels=$_hilo_word") ;;
        --levels=*) _hilo_unquote "${_hilo_words[i]#*=}" && file=("--levels=$_hilo_word") ;;
        esac
    done
    _hilo_unquote "${_hilo_words[0]}"
    "$_hilo_word" levels ${file[@]+"${file[@]}"} 2>/dev/null |
        sed -E "s/  +$range  +(unlimited|coins|[0-9]+ guess).*//"
}

_hilo_choices() {
    local word command='' rules='--level --min --max --tries --lies --evasive'
    local commands='levels review stats history judge serve class'
    ((${#_hilo_words[@]} == 2)) || command=${_hilo_words[1]}
    [[ " $commands " == *" $command "* ]] || command=''
    for word in "${_hilo_words[@]:1:${#_hilo_words[@]}-2}"; do
        [[ $command != serve || $word != -- ]] || command='' # the game's options follow
    done
    if [[ $1 != -* ]]; then
        ((${#_hilo_words[@]} > 2)) || echo "$commands"
        return
    fi
    echo --plain --levels --help --version
    case $command in
    '') echo "$rules --tolls --reverse --daily --seed --secret --no-save --class" ;;
    review) echo "$rules --tolls --secret --daily --last --csv --no-save" ;;
    history) echo --csv ;;
    serve) echo --class --listen --visitors ;;
    class) echo --level --rounds --watch --csv ;;
    judge) echo "$rules --secret --csv --with --answers --first --guess --timeout --feedback" ;;
    esac
}

# $2 is the text that bash will replace.
_hilo() {
    local _hilo_word _hilo_words typed option choices=''
    _hilo_join_words
    typed=${_hilo_words[${#_hilo_words[@]} - 1]}
    option=${_hilo_words[${#_hilo_words[@]} - 2]}
    [[ $typed != --*=* ]] || option=${typed%%=*}= typed=${typed#*=}

    COMPREPLY=()
    case $option in
    -l | --level | --level=) choices=$(_hilo_level_names) ;;
    --levels | --levels= | --class | --class= | --feedback | --feedback=) _hilo_offer_files ;;
    --tries | --tries=) choices=unlimited ;;
    --lies | --lies=) choices=$'0\n1' ;;
    --listen | --listen=) choices=$'0.0.0.0\n127.0.0.1' ;;
    --min | --max | --seed | --secret | --rounds | --visitors) ;;
    --with | --answers | --first | --guess | --timeout | *=) ;;
    *) choices=$(_hilo_choices "$typed" | tr ' ' '\n') ;;
    esac
    case " ${_hilo_words[*]} " in *' judge '* | *' class '*) _hilo_offer_files ;; esac
    _hilo_offer "$typed" "$2" <<<"$choices"
    return 0
}

complete -F _hilo hilo
