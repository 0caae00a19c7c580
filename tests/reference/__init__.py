"""The documented rules in plain Python, sharing nothing with the SQL. Every id is held as its text."""

from reference import article, campaigns, extras
from reference.lists import Recommender
from reference.purchases import PurchaseData


def compute_expected_tables(inputs: dict[str, list[dict]], settings: dict) -> dict[str, list[dict]]:
    """Every output of a build. `settings`, named without `also_bought_`, may omit the derived ones."""
    data = PurchaseData(inputs, settings)
    recommender = Recommender(data)

    def split_by_store(rows, key_column, listed_column, size=settings["list_size"]):
        if not settings["by_store"]:
            return [row for row in rows if row["recommendation_rank"] <= size]
        return [
            row
            for store in recommender.stores
            for row in store.filter_list(data, rows, key_column, listed_column, size)
        ]

    tables = article.compute_tables(data) | {
        "input_audit": data.count_outcomes(),
        "item_recommendations": recommender.build_item_recommendations(),
        "item_neighbors": recommender.build_item_neighbors(),
        "popular_items": recommender.build_popular_items(),
        "bought_together": split_by_store(extras.build_bought_together(data), "item_id", "recommended_item_id"),
        "buy_again": split_by_store(extras.build_buy_again(data), "user_id", "item_id"),
        "trending_items": split_by_store(campaigns.build_trending_items(data), None, "item_id"),
    }
    if settings["user_recommendations"]:
        tables["user_recommendations"] = recommender.build_user_recommendations()
    if "categories" in inputs:
        tables["popular_items_by_category"] = recommender.build_popular_items_by_category()
    if settings["similar_users"]:
        tables["similar_users"] = split_by_store(extras.build_similar_users(data), "user_id", "similar_user_id")
    if settings["predicted_ratings"]:
        tables["predicted_ratings"] = split_by_store(extras.build_predicted_ratings(data), "user_id", "item_id")
    if settings["audience_size"]:
        audiences = campaigns.build_item_audiences(data, recommender.neighbors["also_bought"])
        tables["item_audiences"] = split_by_store(audiences, "item_id", "user_id", settings["audience_size"])
    return tables
