version: 2

models:
  - name: also_bought__inputs
    description: >
      One row per input that is set. It is the first model of a build. Before any table is replaced, it runs the models
      up to `int_also_bought__parameters` into scratch tables and validates them, so a refused run changes nothing.
    columns:
      - name: input_name
        description: The name of the input, such as `sales`.
