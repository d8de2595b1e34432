"""Files and codes that people pass round: boards, replays and share codes."""
