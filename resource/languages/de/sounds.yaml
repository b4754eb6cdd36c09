# How German letters sound. At each letter, the first regular expression that fits is used. The
# sounds are in ARPAbet, each the nearest English one.

spelling:
  v(?=[aiu](?!e)|ent|olt): V
  tsch: CH
  sch: SH
  chs|x: K S
  ^ch(?=[aorl]): K
  ig$: IH HH
  ch: HH
  ^sp: SH P
  ^st: SH T
  tion: T S Y OW N
  t?z|ts: T S
  ph|v|f+: F
  qu: K V
  ng: NG
  ck|c|k+|q: K
  th|dt|t+: T
  ss|ß: S
  s(?=[aeiouäöü]): Z
  s: S
  w: V
  j: Y
  b+(?=[^aeiouäöülr]|$): P
  d+(?=[^aeiouäöülr]|$): T
  g+(?=[^aeiouäöülr]|$): K
  "[ae][iy]h?": AY
  eu|äu|o[iy]: OY
  au: AW
  ieh?|i(?:h|(?=[^aeiouäöüx][aeiou])): IY
  (?<=..)er(?=[nst]?$): ER
  (?<=..)e(?=(?:[lmnst]|nde?|st)?$): AH
  ^be: B AH
  ^ge(?=...): G AH
  ee|[eä](?:h|(?=[^aeiouäöüx][aeiou])): EY
  oo|o(?:h|(?=[^aeiouäöüx][aeiou]))|o$: OW
  u(?:h|(?=[^aeiouäöüx][aeiou]))|u$: UW
  öh?: ER
  a[ah]?: AA
  "[eä]": EH
  i: IH
  o: AO
  u: UH
  üh?|y: IH
  h: HH
  b+: B
  d+: D
  g+: G
  l+: L
  m+: M
  n+: N
  p+: P
  r+: R

# How a letter is said alone.
letter_names: {
  a: ah, b: beh, c: zeh, d: deh, e: eh, f: eff, g: geh, h: hah, i: ih, j: jott, k: kah, l: ell,
  m: emm, n: enn, o: oh, p: peh, q: kuh, r: err, s: ess, t: teh, u: uh, v: fau, w: weh, x: ix,
  y: üpsilon, z: zett}

# ARPAbet cannot tell "Küste" from "Kiste", so homophones are found by respelling, in this order.
homophones:
  "[ae][iy]": ei
  äu: eu
  ä(?=[^aeiouh]{2}): e
  ck: kk
  ph|v(?![aiu]): f
  ^th|dt?$: t
  b$: p
  (?<![in])g$: k
