(function_definition name: (_) @name) @definition.function
(comment) @comment
(command name: (_) @_source argument: (_) (#any-of? @_source "source" ".")) @import
