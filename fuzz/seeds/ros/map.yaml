image: fuzz/seeds/images/plain.pgm
mode: trinary
origin: [0, 0, 0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.2
