; A module has methods and can be mixed in, as a trait can.
(module name: [(constant) @name (scope_resolution name: (_) @name)]) @definition.trait
(class name: [(constant) @name (scope_resolution name: (_) @name)]) @definition.class
[(method name: (_) @name) (singleton_method name: (_) @name)] @definition.function
(assignment left: (constant) @name right: (_) @value) @definition.constant
(assignment left: (instance_variable) @name right: (_) @value) @definition.property
(call
  !receiver
  method: (_) @_attribute
  arguments: (argument_list (simple_symbol) @definition.field)
  (#any-of? @_attribute "attr_reader" "attr_accessor"))
(call
  method: (_) @_test
  arguments: (argument_list . [(string) (constant)] @name)
  block: (_) @body
  (#any-of? @_test "describe" "context" "it" "test")) @definition.test

(superclass (_) @base)
(call
  !receiver
  method: (_) @_mixin
  arguments: (argument_list (_) @base)
  (#any-of? @_mixin "include" "extend" "prepend"))
(comment) @comment
(call
  !receiver
  method: (_) @_require
  arguments: (argument_list . (string))
  (#any-of? @_require "require" "require_relative" "load")) @import
