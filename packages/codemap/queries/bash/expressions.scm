(variable_name) @identifier
(command name: (command_name (word) @name) (#not-any-of? @name "source" ".")) @call
