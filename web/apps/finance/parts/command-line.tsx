import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useView } from '../../../kit/state/view';
import { loaded } from '../data/securities';
import { parse, pathTo, suggest } from './functions';

const BLANK = { typed: '', fault: '', chosen: -1 };

export function CommandLine(): ReactNode {
  const [{ typed, fault, chosen }, setLine] = useView('command', BLANK);
  const [focused, setFocused] = useState(false);
  const navigate = useNavigate();
  const id = useId();
  const suggestions = focused && !fault ? suggest(typed) : [];

  function run(text: string): void {
    const command = parse(text);
    const refuse = (why: string): void => setLine({ ...BLANK, typed: text, fault: why });
    if ('fault' in command) return refuse(command.fault);
    if ('line' in command) {
      const line = document.querySelector<HTMLElement>(`main [data-line="${command.line}"]`);
      if (!line) return refuse(`This screen has no line ${command.line}.`);
      setLine(BLANK);
      return line.click();
    }
    setLine(BLANK);
    if (command.ticker) loaded.set(command.ticker);
    void navigate(pathTo(command.path));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setLine(BLANK);
    if (!['ArrowDown', 'ArrowUp'].includes(event.key) || suggestions.length === 0) return;
    event.preventDefault();
    const next = event.key === 'ArrowDown' ? chosen + 1 : Math.max(chosen, 0) - 1;
    setLine({ typed, fault, chosen: (next + suggestions.length) % suggestions.length });
  }

  return (
    <form
      className="relative flex min-w-0 flex-[1_1_22em] flex-wrap items-center border border-[#2f6fd6] bg-[#040b1a]"
      onSubmit={(event) => {
        event.preventDefault();
        run(suggestions[chosen]?.command ?? typed);
      }}
    >
      <span aria-hidden className="px-2 font-bold text-(--series-1)">
        &gt;
      </span>
      <input
        role="combobox"
        aria-label="Command line"
        aria-expanded={suggestions.length > 0}
        aria-controls={id}
        aria-autocomplete="list"
        aria-activedescendant={suggestions[chosen] && `${id}-${chosen}`}
        autoComplete="off"
        spellCheck={false}
        maxLength={60}
        placeholder="Ticker and function, such as HLVX GP, or a line number"
        className="h-7 min-w-0 flex-1 px-1 text-[1.15em] font-bold text-accent uppercase -outline-offset-1! placeholder:font-normal placeholder:text-soft placeholder:normal-case"
        value={typed}
        onChange={({ target }) => setLine({ ...BLANK, typed: target.value })}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      <button type="submit" className="h-7 bg-[#45c06a] px-4 font-bold text-black">
        GO
      </button>
      <div
        id={id}
        role="listbox"
        aria-label="Suggestions"
        hidden={suggestions.length === 0}
        className="absolute inset-x-0 top-full z-10 border border-[#2f6fd6] bg-[#040b1a]"
      >
        {suggestions.map(({ command, meaning }, index) => (
          <button
            type="button"
            tabIndex={-1}
            key={command}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === chosen}
            className="flex w-full gap-4 text-start px-3 py-1 hover:bg-(--bar) aria-selected:bg-(--bar)"
            // Keeping the focus in the field keeps the list open until the click lands.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => run(command)}
          >
            <b className="w-[10ch] shrink-0 text-accent">{command}</b> {meaning}
          </button>
        ))}
      </div>
      {fault && (
        <p role="alert" className="basis-full bg-[#8c1216] px-3 py-1 font-bold wrap-anywhere">
          {fault}
        </p>
      )}
    </form>
  );
}
