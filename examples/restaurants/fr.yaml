messages: {}
