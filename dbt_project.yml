name: also_bought
version: "0.1.0"
config-version: 2
require-dbt-version: [">=1.7.0", "<3.0.0"]
profile: also_bought

# A host must not parse the unit tests: dbt 1.8 cannot disable one, and fails on it.
model-paths:
  - models
  - "{{ 'unit_tests' if target is defined and target.profile_name == 'also_bought' else 'unused' }}"

clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false

# Other projects can ref only the marts. `access: private` would need a group, and then a host's project-wide
# `+group` would be a parse error.
restrict-access: true
models:
  also_bought:
    marts:
      +access: public
