# shellcheck shell=bash
# Bash completion for hilo.

# Adds the lines of standard input that start with the word being completed, in any letter case.
# compgen -W is no use here: it would run a level named $(like this).
_hilo_offer() {
    local candidate typed=${1//\\/}
    [[ $1 != [\"\']* ]] || typed=${typed:1}
    while IFS= read -r candidate; do
        [[ ${candidate,,} == "${typed,,}"* ]] || continue
        if [[ $1 != [\"\']* ]]; then
            COMPREPLY+=("$(printf '%q' "$candidate")")
        elif [[ $candidate != *[\"\'\$\`\\!]* ]]; then # these would break out of the quotes
            COMPREPLY+=("$candidate")
        fi
    done
}

_hilo_level_names() {
    local i file=()
    for ((i = 1; i < COMP_CWORD - 1; i++)); do
        [[ ${COMP_WORDS[i]} == --levels ]] || continue
        [[ ${COMP_WORDS[i + 1]} == = ]] && ((i++))
        file=(--levels "${COMP_WORDS[i + 1]/#\~/$HOME}")
    done
    "${COMP_WORDS[0]/#\~/$HOME}" levels "${file[@]}" 2>/dev/null | sed 's/  .*//'
}

_hilo() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=()
    # Bash splits --level=easy into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}=
    fi

    COMPREPLY=()
    case ${before%=} in
    -l | --level) mapfile -t choices < <(_hilo_level_names) ;;
    --levels) compopt -o default 2>/dev/null ;;
    --tries) choices=(unlimited) ;;
    --lies) choices=(0 1) ;;
    --min | --max | --seed | --secret) ;;
    *)
        if [[ $word == -* ]]; then
            choices=(--level --min --max --tries --lies --evasive --reverse --daily --seed --secret
                --plain --levels --no-save --csv --help --version)
        elif [[ ! " ${COMP_WORDS[*]:1:COMP_CWORD-1} " =~ \ (levels|review|stats|history)\  ]]; then
            choices=(levels review stats history)
        fi
        ;;
    esac
    ((${#choices[@]} == 0)) || _hilo_offer "$word" < <(printf '%s\n' "${choices[@]}")
    return 0
}

complete -F _hilo hilo
