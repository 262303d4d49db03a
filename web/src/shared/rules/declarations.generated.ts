// Written by scripts/generate_web_types.py. Do not edit; run `make generate`.

import type { Rule } from "./ruleTypes";

export const RULES: Rule[] = [
  {
    "kind": "choice",
    "label": "Game",
    "note": "",
    "default": "pairs",
    "default_by_game": {},
    "only": [],
    "in_summary": "if_changed",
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
    "key": "players",
    "options": [
      {
        "value": 4,
        "name": "Four",
        "note": "",
        "summary": ""
      },
      {
        "value": 2,
        "name": "Two",
        "note": "",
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
    "note": "Bid no tricks, for 100 points",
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
    "key": "nil",
    "summary_off": "No nil"
  },
  {
    "kind": "switch",
    "label": "Blind nil",
    "note": "Before looking, for 200",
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
    "key": "open_draft",
    "summary_off": "Closed draft"
  }
];
