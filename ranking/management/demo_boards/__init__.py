"""Made-up deals, and evenings of bridge played on them."""
