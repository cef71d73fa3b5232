suites += {
  'judge': {
    'tests': ['listener', 'judge', 'talk', 'words', 'experiment', 'folder', 'progress'],
    'needs': [extras, terminal],
  },
}
