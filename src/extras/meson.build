subdir('class')
subdir('judge')
extras = declare_dependency(link_with: [class_lib, judge_lib], compile_args: '-DHILO_EXTRAS')
