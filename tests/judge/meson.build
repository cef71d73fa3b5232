suites += {
  'judge': {
    'tests': ['listener', 'judge', 'talk', 'words', 'experiment', 'folder', 'scratch', 'progress'],
    'needs': [extras, terminal],
  },
}
