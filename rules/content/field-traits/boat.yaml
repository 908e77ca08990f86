role: object
size: 2
span: [3, 2]
solid: no
carries: yes
traits:
  afloat:
    gist: >-
      Those aboard are out of the water and move with it. While it is on water it can be pushed, and anyone aboard
      can spend 1 Beat to Row it 2 squares. Pushed into someone, it collides
    modifiers:
      - {grants: aboard, for: fighters.on(self)}
      - {grants: cannot-be-moved, if: not self.in(water) and not self.in(swimmable)}
    triggers:
      - when: leaving
        moves: [rush]
        if: next-square - self.ground - terrain(water) - terrain(swimmable)
        do: [cancel]
actions:
  row:
    needs: {is: source.in(water) or source.in(swimmable), reads: the boat is afloat}
    do:
      - rush: {squares: 2, who: source, to: terrain(water) + terrain(swimmable)}
        reads: move the boat up to 2 squares, ending on water
conditions:
  aboard:
    modifiers:
      - grants: ignores-water
        if: {is: not of(stride) and not (self.ground - source.ground), reads: you are wholly on its deck}
    actions: [row]
