version: 2

models:
  - name: int_also_bought__candidate_hits
    description: >
      One row per candidate and number of targets that a user has. A target is a held-out item that is new to its user,
      or any with `also_bought_exclude_purchased` set to false. Built only if `also_bought_evaluate` is true.
    columns:
      - name: candidate_key
        description: Numbers the candidates from 1, which is the current settings.
      - name: candidate
        description: The candidate's name.
      - name: settings
        description: The vars that give this candidate, as JSON.
      - name: coverage
        description: The share of the training catalogue that is in any scored user's list.
      - name: target_count
        description: How many targets each of these users has.
      - name: ideal_gain
        description: The discounted gain of a list that starts with that many targets.
      - name: user_count
        description: How many users have that many targets.
      - name: hit_user_count
        description: How many of them have a target in their list.
      - name: hit_count
        description: How many targets their lists hold.
      - name: gain
        description: The sum of 1 / ln(rank + 1) over those targets.
      - name: pair_recall
        description: >
          Of the pairs among a user's held-out items, the weighted share with one in the first 10 rows of the other's
          item list. Null if no user has two.

  - name: evaluation_report
    description: >
      One row per candidate, which is a set of settings. Each builds user lists from the training rows, and is
      scored on the held-out items that are new to their user. Empty with fewer than 20 such users. Built only if
      `also_bought_evaluate` is true.
    columns:
      - name: candidate
        description: >
          The name, either `current`, `popularity`, `jaccard` or the settings that differ from the current ones.
      - name: settings
        description: The vars that give this candidate, as JSON.
      - name: is_best
        description: True for the highest recall. Among equals the earlier candidate wins, and `current` is the first.
      - name: recall
        description: The share of a user's held-out items that are in their list, averaged over the users.
      - name: precision_at_k
        description: A user's held-out items in their list over `also_bought_list_size`, averaged over the users.
      - name: ndcg
        description: >
          Normalized discounted cumulative gain, averaged over the users. 1 if the held-out items head every list.
      - name: hit_rate
        description: The share of users with at least one held-out item in their list.
      - name: coverage
        description: The share of the training catalogue that is in any scored user's list.
      - name: users
        description: How many users are scored. Each has a training purchase and a held-out item that is new to them.
      - name: pair_recall
        description: >
          Of the pairs among a user's held-out items, the weighted share with one in the first 10 rows of the other's
          item list. Null if no user has two.
