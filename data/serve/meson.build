# hilo serve looks for these here in a build, and in share/hilo beside the installed program's folder.
server_files = ['check-ttyd', 'hilo-visit', 'start', 'ttyd-release']
page_files = ['keys.js', 'link.js', 'page.css', 'page.js', 'reader.js', 'screen.js', 'touch.js']
foreach name : server_files + page_files
  configure_file(
    input: name,
    output: name,
    # Meson's own copy cannot replace the read-only one that read-only source leaves.
    command: ['cp', '-f', '@INPUT@', '@OUTPUT@'],
    install_dir: get_option('bindir') / '../share/hilo',
  )
endforeach
