# How English letters sound. At each letter, the first regular expression that fits is used. The
# sounds are in ARPAbet, and the repair prefers PocketSphinx's dictionary where that has the word.

spelling:
  tion: SH AH N
  sion: ZH AH N
  ture: CH ER
  igh: AY
  ough: OW
  t?ch: CH
  sc?h: SH
  th: TH
  ph: F
  wh: W
  gh|gg: G
  ^kn: N
  ^wr: R
  ng: NG
  qu: K W
  dge?|ge$|j: JH
  ^x: Z
  x: K S
  c(?=[eiy]): S
  ck|cc?|kh?|q: K
  le$: AH L
  ee|ea|ie|ey$: IY
  ai|ay|ei|ey: EY
  oo|ew|ue$: UW
  oa|ow$|oe: OW
  ou|ow: AW
  oi|oy: OY
  au|aw: AO
  "[eiu]r(?![aeiouyr])": ER
  ar(?![aeiouy]): AA R
  al(?=t)|all(?=s?$): AO L
  (?<=w)a(?=[npst]): AA
  or: AO R
  a(?=[^aeiouwxy]es?$): EY
  "[iy](?=[^aeiouwxy]e[sd]?$)": AY
  o(?=[^aeiouwxy]es?$)|o$: OW
  u(?=[^aeiou][aeiou]|$): UW
  (?<=...)e(?=s?$): ""
  ah?$: AH
  "[iy]$|i(?=[aou])": IY
  y(?=[aeiou]): Y
  (?<=[bdglmnrv])s$: Z
  a: AE
  e: EH
  "[iy]": IH
  o: AA
  u: AH
  h: HH
  b+: B
  d+: D
  f+: F
  g+: G
  l+: L
  m+: M
  n+: N
  p+: P
  r+: R
  s+: S
  t+: T
  v+: V
  w+: W
  z+: Z
