"""Life between fights: who may fight whom, parties, rest, spoils and missions."""
