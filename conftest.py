pytest_plugins = ["proofbook.nbval_plugin"]
