judge_command = files('judge_options.c', 'run_judge.c')
