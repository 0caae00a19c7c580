version: 2

analyses:
  - name: why_recommended
    description: |
      One row per item in a user's list and contribution to its score. Why was this item recommended to this user?

      `source_name` is the source that a contribution comes from. For a link, `contribution` is its weight, `vote`, times
      the purchase's weight in that source, `decay`.
      An item's contributions add up to its `score` (under the default
      `also_bought_aggregation`, and before boosts). `both_purchasers` is how many customers bought both items. A fallback row has one row,
      with no purchase. The weights are those of the last full build, not of an express run.

      Vars: `user`, `item` for one item of the list and, with `also_bought_by_store`, `store`. Quote the ids.

          dbt show --select why_recommended --limit 50 --vars '{user: "c01", item: "lantern"}'

  - name: items_with_only_fillers
    description: |
      One row per item whose list has no scored row, those with most customers first. Which items have only fallback rows?

      `cause` is `no_customers`, `too_few_customers` (under `also_bought_min_both_purchasers`) or `no_eligible_pair`:
      each of its pairs has too few common customers, an unavailable item, the wrong category or no positive score.
      Tags can give such items a scored list.

          dbt show --select items_with_only_fillers --limit 50

  - name: concentration
    description: |
      One row each for the item lists, the user lists and, to compare them with, the purchases. How concentrated
      are the recommendations?

      Over the available items: `coverage` is the share that appears at all, `top_tenth_share` is what the most
      frequent tenth takes of all appearances, and `gini` is 0 if all appear equally often and nears 1 if one takes
      all. Raise `also_bought_beta` to spread the lists more.

      Var: `shown`, how many ranks of each list a page shows (5).

          dbt show --select concentration --vars '{shown: 10}'

  - name: narrowing_effects
    description: |
      One row per filter setting and value to try. What would each remove, alone, from the purchases that count now?

      `items_emptied` and `users_emptied` would be left with no purchase that counts. `also_bought_only_categories`
      is tried with one category at a time. The other values are set at the top of the file.

          dbt show --select narrowing_effects --limit 50

  - name: score_histogram
    description: |
      One row per bucket from 0 to 1, empty ones too. The article's histograms of the score and of the normalized
      score, side by side.

          dbt show --select score_histogram --limit 11

  - name: most_similar_pairs
    description: |
      One row per pair, for the pairs with the highest `item_similarity_score`, with names. A pair needs
      `also_bought_min_both_purchasers` common customers.

      Var: `pairs`, how many (20).

          dbt show --select most_similar_pairs --limit 20

  - name: cart_recommendations
    description: |
      One row per rank. What goes with this cart? It adds up the cart's rows of `item_neighbors`, completes the list
      from `popular_items`, and reads no other table. Unknown ids are ignored.

      Vars: `cart`, a list of product ids, and with `also_bought_by_store`, `store`. Quote the ids.

          dbt show --select cart_recommendations --limit 20 --vars '{cart: ["tent", "camp-stove"]}'
