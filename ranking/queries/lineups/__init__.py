"""Line-ups: the proposal, the published one, and repairs after a late change."""
