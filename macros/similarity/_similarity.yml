version: 2

# `also_bought_similarity: NAME` selects the macro similarity__NAME. Each returns its formula as a mapping of SQL.
macros:
  - name: similarity__rp3beta
    description: >-
      The default. A random walk from item to purchaser to item. `also_bought_alpha` discounts purchasers with many
      items, and `also_bought_beta` discounts bestsellers.
  - name: similarity__jaccard
    description: The purchasers of both items / the purchasers of either, as in `item_similarity_score`.
  - name: similarity__cosine
    description: The purchasers of both items / sqrt(one item's purchasers x the other's).
  - name: similarity__log_iuf
    description: Cicindela's score, log2(the purchasers of both) x log2(all purchasers / the recommended item's).
  - name: similarity__llr
    description: >-
      1 - 1 / (1 + G2), where G2 is Dunning's log-likelihood ratio. A pair that occurs less often than by chance
      scores 0.
  - name: similarity__bm25
    description: BM25 with items as documents and purchasers as terms, with k1 = 1.2 and b = 0.75.
  - name: similarity__rating_cosine
    description: The cosine of two items' ratings. It needs `also_bought_ratings`.
  - name: similarity__popularity
    description: No scores, so every list consists of popular items. It is the evaluation's baseline.
