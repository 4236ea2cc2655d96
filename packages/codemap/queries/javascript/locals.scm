; The first parameter of `items.forEach((item) => …)` is one of the items.
(call_expression
  function: (member_expression object: (_) @items property: (_) @_method)
  arguments: (arguments . (arrow_function [parameter: (_) @local parameters: (formal_parameters . (_) @local)]))
  (#any-of? @_method "forEach" "map" "flatMap" "filter" "find" "findLast" "findIndex" "some" "every"))
(formal_parameters (_) @local)
