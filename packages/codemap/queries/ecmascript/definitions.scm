(function_declaration name: (_) @name) @definition.function
(generator_function_declaration name: (_) @name) @definition.function
(variable_declarator
  name: (identifier) @name
  value: [(arrow_function) (function_expression) (generator_function)] @value) @definition.function
(variable_declarator name: (identifier) @name value: (class body: (_) @body)) @definition.class
(class_declaration name: (_) @name) @definition.class
(method_definition name: (_) @name) @definition.method
(pair key: (_) @name value: [(arrow_function) (function_expression)] @value) @definition.method

(export_statement "default" @name value: [(arrow_function) (function_expression !name)] @value) @definition.function
(export_statement "default" @name value: (class body: (_) @body)) @definition.class

; `exports.f = function () {}`, `Type.prototype.f = function () {}` and `this.x = value`
(assignment_expression
  left: (member_expression object: (_) @_object property: (_) @name)
  right: [(arrow_function) (function_expression)] @value
  (#any-of? @_object "exports" "module.exports")) @definition.function
(assignment_expression
  left: (member_expression
    object: (member_expression object: (identifier) @owner property: (_) @_prototype)
    property: (_) @name)
  right: (function_expression) @value
  (#eq? @_prototype "prototype")) @definition.method
(assignment_expression
  left: (member_expression object: (this) @owner property: (_) @name)
  right: (_) @value) @definition.field
(assignment_expression
  left: (member_expression) @_target
  right: [(function_expression name: (_) @name) (class name: (_) @name)] @definition.function
  (#eq? @_target "module.exports"))

(expression_statement
  (call_expression
    function: (_) @_test
    arguments: (arguments . [(string) (template_string)] @name [(arrow_function body: (_) @body) (function_expression body: (_) @body)]))
  (#match? @_test "^(describe|suite|test|it)\\b")) @definition.test

(export_statement declaration: (_) @inner) @wrapper
(lexical_declaration . (variable_declarator) @inner .) @wrapper
(variable_declaration . (variable_declarator) @inner .) @wrapper
(comment) @comment
(decorator) @decorator

(import_statement) @import
(export_statement source: (_)) @import
(call_expression function: (import) arguments: (arguments . (string))) @import
(call_expression
  function: (identifier) @_require
  arguments: (arguments . (string) .)
  (#eq? @_require "require")) @import

(export_statement (export_clause (export_specifier name: (_) @key @value !alias) @export) !source)
(export_statement (export_clause (export_specifier name: (_) @value alias: (_) @key) @export) !source)
(export_specifier alias: (_) @ignore)
(export_statement declaration: (_ (variable_declarator) @export.declaration))
(export_statement "default" [declaration: (_) value: (_)] @value) @export.default
(assignment_expression
  left: (member_expression) @_target
  right: (_) @value
  (#eq? @_target "module.exports")) @export
(assignment_expression
  left: (member_expression object: (_) @_object property: (_) @key)
  right: (_) @value
  (#any-of? @_object "exports" "module.exports")) @export
