# hilo serve looks for these here in a build, and in share/hilo beside the installed program's folder.
foreach name : ['check-ttyd', 'hilo-visit', 'keys.js', 'link.js', 'page.css', 'page.js', 'start', 'touch.js']
  configure_file(input: name, output: name, copy: true, install_dir: get_option('bindir') / '../share/hilo')
endforeach
