@node "%~dp0..\runtime\cli.cjs" %*
