(function_definition) @scope.function
[(program (variable_assignment name: (variable_name) @name) @variable) (declaration_command (variable_assignment name: (variable_name) @name) @variable)]
