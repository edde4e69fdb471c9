import { type ReactNode, useState } from "react";
import { Icon } from "./icon.tsx";

interface FileDropProps {
  readonly label: string;
  readonly hint?: string;
  readonly multiple?: boolean;
  onFiles(files: File[]): void;
}

/** A file input stretched over a drop zone, so that clicks, drops and keys all work natively. */
export function FileDrop({ label, hint, multiple, onFiles }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  const take = (input: HTMLInputElement): void => {
    if (input.files?.length) onFiles([...input.files]);
    // So that the same file, mended, can be chosen again.
    input.value = "";
  };
  return (
    <label className={over ? "file-drop over" : "file-drop"}>
      <strong className="row">
        <Icon name="upload" />
        {label}
      </strong>
      {hint && <span className="faint small">{hint}</span>}
      <input
        type="file"
        title=""
        multiple={multiple}
        onChange={(event) => take(event.target)}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
      />
    </label>
  );
}
