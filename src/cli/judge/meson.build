judge_command = files('feedback.c', 'judge_options.c', 'run_judge.c', 'verdict.c')
