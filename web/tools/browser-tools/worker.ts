self.postMessage('started');
