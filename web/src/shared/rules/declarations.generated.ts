// Written by scripts/generate_web_types.py. Do not edit; run `make generate`.

import type { DeckDeclaration, Preset, Rule } from "./ruleTypes";

export const RULES: Rule[] = [
  {
    "kind": "choice",
    "label": "Game",
    "note": "",
    "default": "pairs",
    "default_by_game": {},
    "only": [],
    "in_summary": "if_changed",
    "section": "",
    "acts_if": {},
    "key": "game",
    "options": [
      {
        "value": "pairs",
        "name": "Pairs",
        "note": "Two against two. The classic.",
        "summary": ""
      },
      {
        "value": "solo",
        "name": "Solo",
        "note": "Four players, no partners.",
        "summary": ""
      },
      {
        "value": "cutthroat",
        "name": "Cutthroat",
        "note": "To 500, with blind-nil comebacks.",
        "summary": ""
      }
    ]
  },
  {
    "kind": "choice",
    "label": "Mode",
    "note": "",
    "default": "standard",
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      },
      {
        "where": {
          "game": [
            "pairs"
          ]
        },
        "values": [
          "whiz",
          "mirror",
          "suicide"
        ]
      }
    ],
    "in_summary": "if_changed",
    "section": "",
    "acts_if": {},
    "key": "mode",
    "options": [
      {
        "value": "standard",
        "name": "Standard",
        "note": "Fifty-two cards, and bid what you like.",
        "summary": ""
      },
      {
        "value": "jokers",
        "name": "Jokers",
        "note": "Two jokers outrank the ace of spades.",
        "summary": ""
      },
      {
        "value": "whiz",
        "name": "Whiz",
        "note": "Bid the number of spades you hold, or nil.",
        "summary": ""
      },
      {
        "value": "mirror",
        "name": "Mirror",
        "note": "Your bid is the number of spades you hold.",
        "summary": ""
      },
      {
        "value": "suicide",
        "name": "Suicide",
        "note": "One partner bids nil, the other four or more.",
        "summary": ""
      }
    ]
  },
  {
    "kind": "choice",
    "label": "Players",
    "note": "",
    "default": 4,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "cutthroat"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "",
    "acts_if": {},
    "key": "players",
    "options": [
      {
        "value": 4,
        "name": "Four",
        "note": "",
        "summary": ""
      },
      {
        "value": 3,
        "name": "Three",
        "note": "Seventeen cards each, without the 2\u2663.",
        "summary": ""
      },
      {
        "value": 2,
        "name": "Two",
        "note": "You draft your hands from the deck.",
        "summary": ""
      }
    ]
  },
  {
    "kind": "range",
    "label": "Target score",
    "note": "",
    "default": 300,
    "default_by_game": {
      "cutthroat": 500
    },
    "only": [],
    "in_summary": "always",
    "section": "",
    "acts_if": {},
    "key": "target",
    "lowest": 100,
    "highest": 1000,
    "summary": "To {}",
    "unit": "",
    "step": 50
  },
  {
    "kind": "switch",
    "label": "Nil",
    "note": "Bid to take no tricks",
    "default": true,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      },
      {
        "where": {
          "mode": [
            "standard",
            "jokers"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "always",
    "section": "",
    "acts_if": {},
    "key": "nil",
    "summary_off": "No nil"
  },
  {
    "kind": "switch",
    "label": "Blind nil",
    "note": "Bid nil before looking, for double",
    "default": false,
    "default_by_game": {
      "cutthroat": true
    },
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      },
      {
        "where": {
          "game": [
            "pairs"
          ]
        },
        "values": null
      },
      {
        "where": {
          "mode": [
            "standard",
            "jokers"
          ]
        },
        "values": null
      },
      {
        "where": {
          "nil": [
            true
          ]
        },
        "values": null
      }
    ],
    "in_summary": "always",
    "section": "",
    "acts_if": {},
    "key": "blind_nil",
    "summary_off": "No blind nil"
  },
  {
    "kind": "range",
    "label": "Hand limit",
    "note": "",
    "default": 50,
    "default_by_game": {},
    "only": [],
    "in_summary": "always",
    "section": "",
    "acts_if": {},
    "key": "hand_limit",
    "lowest": 1,
    "highest": 50,
    "summary": "Up to {}",
    "unit": "hand",
    "step": 1
  },
  {
    "kind": "switch",
    "label": "Open draft",
    "note": "Both players see every pick",
    "default": false,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "players": [
            2
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_offered",
    "section": "",
    "acts_if": {},
    "key": "open_draft",
    "summary_off": "Closed draft"
  },
  {
    "kind": "choice",
    "label": "Trumps",
    "note": "",
    "default": "usual",
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      },
      {
        "where": {
          "mode": [
            "jokers"
          ]
        },
        "values": [
          "deuce",
          "two_deuces"
        ]
      },
      {
        "where": {
          "mode": [
            "standard"
          ]
        },
        "values": [
          "deuces"
        ]
      }
    ],
    "in_summary": "if_changed",
    "section": "Cards",
    "acts_if": {},
    "key": "trumps",
    "options": [
      {
        "value": "usual",
        "name": "Usual",
        "note": "",
        "summary": ""
      },
      {
        "value": "deuce",
        "name": "Deuce",
        "note": "The 2\u2660 ranks under the jokers and over the A\u2660.",
        "summary": "Joker-Joker-Deuce"
      },
      {
        "value": "two_deuces",
        "name": "Two deuces",
        "note": "The 2\u2666 and then the 2\u2660 are trumps under the jokers and over the A\u2660. The 2\u2663 and 2\u2665 are out.",
        "summary": "Joker-Joker-Deuce-Deuce"
      },
      {
        "value": "deuces",
        "name": "Deuces high",
        "note": "The 2\u2660, 2\u2666, 2\u2663 and 2\u2665 are the top trumps, in that order.",
        "summary": "Deuces high"
      }
    ]
  },
  {
    "kind": "switch",
    "label": "Lead spades any time",
    "note": "Spades needn't be broken first",
    "default": false,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Cards",
    "acts_if": {},
    "key": "lead_spades",
    "summary_off": ""
  },
  {
    "kind": "switch",
    "label": "Low club leads",
    "note": "Whoever holds the lowest club leads it to the first trick",
    "default": false,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Cards",
    "acts_if": {},
    "key": "low_club",
    "summary_off": ""
  },
  {
    "kind": "switch",
    "label": "Board",
    "note": "Partners must bid four or more between them",
    "default": false,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs"
          ]
        },
        "values": null
      },
      {
        "where": {
          "mode": [
            "standard",
            "jokers"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Bidding",
    "acts_if": {},
    "key": "board",
    "summary_off": ""
  },
  {
    "kind": "switch",
    "label": "First hand bids itself",
    "note": "The first hand has no bids or bags, and each trick scores 10",
    "default": false,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs"
          ]
        },
        "values": null
      },
      {
        "where": {
          "mode": [
            "standard",
            "jokers"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Bidding",
    "acts_if": {},
    "key": "first_hand_bids_itself",
    "summary_off": ""
  },
  {
    "kind": "switch",
    "label": "Blind only when behind",
    "note": "Blind nil is for a team that trails by 100 or more",
    "default": false,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Bidding",
    "acts_if": {
      "blind_nil": [
        true
      ]
    },
    "key": "blind_behind",
    "summary_off": ""
  },
  {
    "kind": "choice",
    "label": "Passing for nil",
    "note": "",
    "default": 0,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs"
          ]
        },
        "values": null
      },
      {
        "where": {
          "mode": [
            "standard",
            "jokers"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Bidding",
    "acts_if": {
      "nil": [
        true
      ]
    },
    "key": "nil_pass",
    "options": [
      {
        "value": 0,
        "name": "None",
        "note": "",
        "summary": ""
      },
      {
        "value": 1,
        "name": "One card",
        "note": "After the bids, a nil bidder and their partner trade one card.",
        "summary": "Nil passes 1"
      },
      {
        "value": 2,
        "name": "Two cards",
        "note": "After the bids, a nil bidder and their partner trade two cards.",
        "summary": "Nil passes 2"
      }
    ]
  },
  {
    "kind": "choice",
    "label": "Passing for blind nil",
    "note": "",
    "default": 0,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs"
          ]
        },
        "values": null
      },
      {
        "where": {
          "mode": [
            "standard",
            "jokers"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Bidding",
    "acts_if": {
      "blind_nil": [
        true
      ]
    },
    "key": "blind_pass",
    "options": [
      {
        "value": 0,
        "name": "None",
        "note": "",
        "summary": ""
      },
      {
        "value": 1,
        "name": "One card",
        "note": "After the bids, a blind nil bidder and their partner trade one card.",
        "summary": "Blind nil passes 1"
      },
      {
        "value": 2,
        "name": "Two cards",
        "note": "After the bids, a blind nil bidder and their partner trade two cards.",
        "summary": "Blind nil passes 2"
      }
    ]
  },
  {
    "kind": "choice",
    "label": "Bags",
    "note": "",
    "default": "ten",
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Scoring",
    "acts_if": {},
    "key": "bag_rule",
    "options": [
      {
        "value": "ten",
        "name": "Ten",
        "note": "Every ten bags cost 100.",
        "summary": ""
      },
      {
        "value": "five",
        "name": "Five",
        "note": "Every five bags cost 50.",
        "summary": "Five bags cost 50"
      },
      {
        "value": "free",
        "name": "Free",
        "note": "Bags cost nothing.",
        "summary": "Free bags"
      },
      {
        "value": "costly",
        "name": "Costly",
        "note": "Each bag costs 10 at once, and an overtrick scores no point.",
        "summary": "Each bag costs 10"
      }
    ]
  },
  {
    "kind": "choice",
    "label": "A missed contract",
    "note": "",
    "default": "bid",
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Scoring",
    "acts_if": {},
    "key": "missed",
    "options": [
      {
        "value": "bid",
        "name": "Tricks bid",
        "note": "It costs 10 for each trick bid.",
        "summary": ""
      },
      {
        "value": "short",
        "name": "Tricks short",
        "note": "It costs 10 for each trick short.",
        "summary": "A miss costs the tricks short"
      },
      {
        "value": "zero",
        "name": "Nothing",
        "note": "It scores nothing.",
        "summary": "A miss costs nothing"
      }
    ]
  },
  {
    "kind": "switch",
    "label": "Ten for 200",
    "note": "A contract of ten or more is worth 200 if it is made",
    "default": false,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Scoring",
    "acts_if": {},
    "key": "ten_for_200",
    "summary_off": ""
  },
  {
    "kind": "choice",
    "label": "Points for nil",
    "note": "",
    "default": 100,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs",
            "solo"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Scoring",
    "acts_if": {
      "nil": [
        true
      ]
    },
    "key": "nil_points",
    "options": [
      {
        "value": 100,
        "name": "100",
        "note": "A nil wins or loses 100, and a blind nil 200.",
        "summary": ""
      },
      {
        "value": 50,
        "name": "50",
        "note": "A nil wins or loses 50, and a blind nil 100.",
        "summary": "Nil for 50"
      }
    ]
  },
  {
    "kind": "switch",
    "label": "A broken nil helps",
    "note": "A nil bidder's tricks count toward the partner's contract",
    "default": false,
    "default_by_game": {},
    "only": [
      {
        "where": {
          "game": [
            "pairs"
          ]
        },
        "values": null
      }
    ],
    "in_summary": "if_changed",
    "section": "Scoring",
    "acts_if": {
      "nil": [
        true
      ]
    },
    "key": "nil_helps",
    "summary_off": ""
  },
  {
    "kind": "range",
    "label": "Losing score",
    "note": "The game ends when a side falls this low, and the leader wins",
    "default": null,
    "default_by_game": {},
    "only": [],
    "in_summary": "if_changed",
    "section": "Scoring",
    "acts_if": {},
    "key": "losing_score",
    "lowest": -500,
    "highest": -100,
    "summary": "Ends at {}",
    "unit": "",
    "step": 50
  }
];

export const PRESETS: Preset[] = [
  {
    "id": "classic",
    "name": "Classic",
    "note": "Pairs, as at a quick seat.",
    "rules": {
      "game": "pairs",
      "mode": "standard",
      "players": 4,
      "target": 300,
      "nil": true,
      "blind_nil": false,
      "hand_limit": 50,
      "open_draft": false
    }
  },
  {
    "id": "joker_joker_deuce",
    "name": "Joker-Joker-Deuce",
    "note": "Jokers and the 2\u2660 on top, no nil, and ten for 200.",
    "rules": {
      "game": "pairs",
      "mode": "jokers",
      "players": 4,
      "target": 500,
      "nil": false,
      "blind_nil": false,
      "hand_limit": 50,
      "open_draft": false,
      "trumps": "deuce",
      "board": true,
      "first_hand_bids_itself": true,
      "ten_for_200": true
    }
  },
  {
    "id": "tournament",
    "name": "Tournament",
    "note": "Blind nil, with a pass, for a team that is behind.",
    "rules": {
      "game": "pairs",
      "mode": "standard",
      "players": 4,
      "target": 500,
      "nil": true,
      "blind_nil": true,
      "hand_limit": 50,
      "open_draft": false,
      "blind_behind": true,
      "blind_pass": 2,
      "losing_score": -200
    }
  },
  {
    "id": "kitchen_table",
    "name": "Kitchen table",
    "note": "Forgiving: free bags, cheap misses, and lead what you like.",
    "rules": {
      "game": "pairs",
      "mode": "standard",
      "players": 4,
      "target": 300,
      "nil": true,
      "blind_nil": false,
      "hand_limit": 50,
      "open_draft": false,
      "lead_spades": true,
      "bag_rule": "free",
      "missed": "short",
      "nil_helps": true
    }
  }
];

export const DECKS = {
  "standard": {
    "cards": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
    "above_the_ace": []
  },
  "jokers": {
    "cards": "3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS LJ BJ",
    "above_the_ace": [
      "LJ",
      "BJ"
    ]
  },
  "three_players": {
    "cards": "3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
    "above_the_ace": []
  },
  "deuce": {
    "cards": "3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS LJ BJ",
    "above_the_ace": [
      "2S",
      "LJ",
      "BJ"
    ]
  },
  "two_deuces": {
    "cards": "3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS LJ BJ",
    "above_the_ace": [
      "2S",
      "2D",
      "LJ",
      "BJ"
    ]
  },
  "deuces": {
    "cards": "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
    "above_the_ace": [
      "2H",
      "2C",
      "2D",
      "2S"
    ]
  }
} satisfies Record<string, DeckDeclaration>;
