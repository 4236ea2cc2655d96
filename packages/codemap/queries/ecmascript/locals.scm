[
  (function_declaration)
  (generator_function_declaration)
  (function_expression)
  (generator_function)
  (arrow_function)
  (method_definition)
] @scope.function
[(statement_block) (for_statement) (for_in_statement) (catch_clause) (switch_body)] @scope

(lexical_declaration "const" (variable_declarator name: (_) @name) @variable.constant)
(lexical_declaration "let" (variable_declarator name: (_) @name) @variable)
(variable_declaration (variable_declarator name: (_) @name) @variable.hoisted)
(for_in_statement kind: _ left: (_) @name right: (_) @items) @local
(catch_clause parameter: (_) @local)
(arrow_function parameter: (_) @local)
(function_expression name: (_) @local)
(assignment_expression left: (identifier) @name right: (_) @value) @assignment

(object_pattern (shorthand_property_identifier_pattern) @key @name) @pattern
(object_pattern (object_assignment_pattern left: (_) @key @name)) @pattern
(object_pattern (pair_pattern key: (_) @key value: (_) @name)) @pattern
(object_pattern (rest_pattern) @name) @pattern
(array_pattern (_) @name) @pattern.element
(rest_pattern (_) @name) @pattern
(assignment_pattern left: (_) @name) @pattern

(return_statement (_) @return)
(arrow_function body: (_) @return)
