sshAuthorizedKeys: ["${SSH_AUTHORIZED_KEY}"]
