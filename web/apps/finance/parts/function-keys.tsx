import { useEffect, type ReactNode } from 'react';
import { NavLink, useNavigate } from 'react-router';
import { FUNCTIONS, pathTo } from './functions';

export function FunctionKeys(): ReactNode {
  const navigate = useNavigate();
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const wanted = FUNCTIONS.find(({ key }) => key && key === event.key);
      if (!wanted || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (!event.repeat) void navigate(pathTo(wanted.path));
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [navigate]);
  return (
    <nav aria-label="Function keys" className="flex gap-0.5 overflow-x-auto">
      {FUNCTIONS.map(({ code, path, title, group, key }) => (
        <NavLink
          key={code}
          to={pathTo(path)}
          title={title}
          data-group={group}
          aria-keyshortcuts={key}
          className="key"
        >
          {key && <kbd>{key}</kbd>} {code}
        </NavLink>
      ))}
    </nav>
  );
}
