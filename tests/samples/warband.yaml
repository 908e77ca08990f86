# Format 1. Every later Agung must still open this file as it is.
format: 1
name: The Monsoon's Teeth
kadungganan:
  - name: Dagna
    player: Niño
    discipline: kawal
    legend: 2
    look: {head: dogfolk, cloth: "#1fa387"}
    alignments: {metal: 3, earth: 2, fire: 1}
    abilities: {brv: 5, pos: 5}
    techniques: [kitasambas-shield, krishawisus-hammer, rayasaiwas-vigil, imawasuras-lance, kedatupatyas-imposition, siga]
    enlightenment: rudrakashas-vow
    anting-anting: [flower-cape, flower-bracers]
    stowed: [kawaca]
  - name: Sawiya
    discipline: Beast Hunter
    alignments: {air: 2, water: 1, earth: 1}
    abilities: {brv: 4, spd: 4}
    techniques: [Tiger Hunting Meditation, Healing Spell]
    picks: [raptor]
    allowed: yes
consumables: [healing-concoction, sugapa, sugapa]
