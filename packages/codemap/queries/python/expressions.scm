(identifier) @identifier
(keyword_argument name: (_) @ignore)
(attribute object: (_) @inner attribute: (_) @name) @member
(call function: (_) @inner) @call
(decorator [(identifier) (attribute)] @inner) @call
(subscript value: (_) @inner) @element
(generic_type (identifier) @inner (type_parameter) @items) @generic
[(type) (await) (parenthesized_expression)] @same
[(union_type) (binary_operator operator: "|") (boolean_operator)] @union
(conditional_expression . (_) @inner) @same
[(string) (list) (dictionary) (set) (tuple) (list_comprehension) (dictionary_comprehension)] @builtin

; A type may be written as a string.
(type (string (string_content) @inner @identifier) (#match? @inner "^\\w+$")) @same
