# What is installed beside the program.
datadir = get_option('datadir')
install_man('../docs/hilo.6')
install_subdir('../docs', install_dir: datadir / 'doc/hilo', strip_directory: true)
install_data('../CHANGELOG.md', install_dir: datadir / 'doc/hilo')
install_data('hilo.bash', install_dir: datadir / 'bash-completion/completions', rename: 'hilo')
install_data('hilo.desktop', install_dir: datadir / 'applications')
if get_option('extras')
  install_data('guesser.py', install_dir: datadir / 'doc/hilo')
  subdir('serve')
endif
