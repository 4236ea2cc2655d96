[(identifier) (shorthand_property_identifier) (this) (super)] @identifier
(member_expression object: (_) @inner property: (_) @name) @member
(call_expression function: (_) @inner) @call
(new_expression constructor: (_) @inner) @call
(decorator (identifier) @inner) @call
(subscript_expression object: (_) @inner) @element
[(await_expression) (parenthesized_expression) (spread_element)] @same
[(ternary_expression) (binary_expression operator: ["??" "||"])] @union
(object) @record
[(string) (template_string) (regex) (array)] @builtin
