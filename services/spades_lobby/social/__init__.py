"""Friends, blocks, invitations and clubs."""
