class_command = files('run_class.c', 'seat.c')
