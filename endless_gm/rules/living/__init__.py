"""The world's own day: work, meals, carts, troubles and news, with or without a hero."""
