/** What every entry of a pack has. */
export interface Named {
  /** Unique among the entries of all kinds. A later pack overrides an entry by using its id. */
  readonly id: string;
  readonly name: string;
  /** The entry's prose, as markup; paragraphs are parted by a blank line. */
  readonly text: string;
  readonly aliases?: readonly string[];
  readonly tags?: readonly string[];
  /** The post that it comes from, where that is narrower than the pack's credit. */
  readonly credit?: string;
}
