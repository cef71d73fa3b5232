subdir('class')
subdir('judge')
