apiVersion: 1
providers:
  - name: spades
    type: file
    options: { path: /etc/spades }
