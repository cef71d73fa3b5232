serve_command = files('address.c', 'page.c', 'run_serve.c', 'script.c', 'seed.c')
