version: 1.4.0
views:
  main: [{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ color[$.type] }}"}]
pivot: {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1}
events:
  - {"type": "source", "id": 1, "x": 0, "y": 0}
  - {"type": "destination", "id": 3, "x": 2, "y": 0}
  - {"type": "generating", "id": 1, "x": 0, "y": 0, "g": 0, "h": 20, "f": 20, "pId": null}
  - {"type": "expanding", "id": 1, "x": 0, "y": 0, "g": 0, "h": 20, "f": 20, "pId": null}
  - {"type": "generating", "id": 2, "x": 1, "y": 0, "g": 10, "h": 10, "f": 20, "pId": 1}
  - {"type": "closing", "id": 1, "x": 0, "y": 0, "g": 0, "h": 20, "f": 20, "pId": null}
  - {"type": "expanding", "id": 2, "x": 1, "y": 0, "g": 10, "h": 10, "f": 20, "pId": 1}
  - {"type": "generating", "id": 3, "x": 2, "y": 0, "g": 20, "h": 0, "f": 20, "pId": 2}
  - {"type": "closing", "id": 2, "x": 1, "y": 0, "g": 10, "h": 10, "f": 20, "pId": 1}
  - {"type": "expanding", "id": 3, "x": 2, "y": 0, "g": 20, "h": 0, "f": 20, "pId": 2}
  - {"type": "closing", "id": 3, "x": 2, "y": 0, "g": 20, "h": 0, "f": 20, "pId": 2}
  - {"type": "end", "id": 3, "x": 2, "y": 0, "g": 20, "h": 0, "f": 20, "pId": 2}
