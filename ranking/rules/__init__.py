"""What the club computes, on plain values. Nothing here knows Django."""
