"""Keeping the Bridgemates and a running evening in step, through the vendor's Data Connector."""
