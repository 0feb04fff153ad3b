/** The English catalogue's shape. Chinese has one plural form, so it may leave `one` out. */
export type Catalogue<English> = {
  readonly [Key in keyof English]: English[Key] extends string
    ? string
    : English[Key] extends { one: string; other: string }
      ? { readonly one?: string; readonly other: string }
      : Catalogue<English[Key]>;
};
